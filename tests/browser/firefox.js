// Playwright drives only its own build of Firefox. Puppeteer drives the system's.
import { launch } from "puppeteer-core";

/** Left to itself, Firefox calls its maker. The tests need no host but 127.0.0.1. */
const extraPrefsFirefox = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.disabledForTesting": true,
  "toolkit.telemetry.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "intl.accept_languages": "en-US",
};

/** Lends `use` as much of a Playwright page as a `Tab` needs. */
export async function withFirefox(executablePath, viewport, use) {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    defaultViewport: viewport,
    timeout: 90_000,
  });
  try {
    const [page] = await browser.pages();
    await use({
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (source) => page.evaluate(source),
      keyboard: {
        async press(chord) {
          const keys = chord.replace("ControlOrMeta", "Control").split("+");
          for (const key of keys) await page.keyboard.down(key);
          for (const key of keys.reverse()) await page.keyboard.up(key);
        },
        type: (text) => page.keyboard.type(text),
      },
      mouse: page.mouse,
    });
  } finally {
    await browser.close();
  }
}
