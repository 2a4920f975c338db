name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: bash .ci/run
      - id: pages
        if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      # The site is named after its repository, unless that is NAME.github.io or the variable PATIENCE_NAME is set.
      - run: |
          words=${GITHUB_REPOSITORY#*/}
          [[ $words == *.github.io ]] && words=
          read -ra words <<< "${words//[-_]/ }"
          PATIENCE_NAME=${PATIENCE_NAME:-${words[*]^}} python build.py
        env:
          PATIENCE_NAME: ${{ vars.PATIENCE_NAME }}
          PATIENCE_ADDRESS: ${{ steps.pages.outputs.base_url }}
          PATIENCE_FEEDBACK_URL: ${{ github.server_url }}/${{ github.repository }}/issues/new
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
