# Publishes the site and the maker. docs/maker.md has the steps that switch it on in a fork.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch: # a new fork has no push to start it

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - run: python scripts/start.py site --maker --output output/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
