name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Test, as root for the network namespaces
        if: runner.os == 'Linux'
        run: |
          sudo env "PATH=$PATH" CI=true npm test
          sudo chown -R "$USER" .
      - name: Test
        if: runner.os != 'Linux'
        run: npm test
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: wumpus-noir-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.zip
            dist/*.dmg
