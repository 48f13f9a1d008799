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

async function newPage(browser, viewport) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  return {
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
    close: () => context.close(),
  };
}

/** As much of a Playwright browser as a `Tab` needs. Each page has a storage of its own. */
export async function launchFirefox(executablePath) {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 90_000,
  });
  return { newPage: ({ viewport }) => newPage(browser, viewport), close: () => browser.close() };
}
