name: Deploy to Pages

on:
  push:
    branches: ["**"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    # Whatever the default branch is called in this copy.
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      # The whole suite is in test.yml, which a deployment does not wait for.
      - name: Build the site, and check that it answers
        run: npm test -- browser tour --project chromium
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # Says what to change if the repository's Pages are not set to deploy from Actions.
      - uses: actions/configure-pages@v6
      - id: deployment
        uses: actions/deploy-pages@v5
