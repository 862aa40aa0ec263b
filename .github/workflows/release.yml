# On a tag such as v0.1.0: builds the archives and the Debian packages, tests them, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:13
    timeout-minutes: 120
    steps:
      - name: Install what the checkout needs
        run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Build
        run: ./dev build
      - name: Compare the tag with the version
        run: test "$(build/bin/diglot-cli --version)" = "diglot-cli ${GITHUB_REF_NAME#v}"
      - name: Make sure that Mermaid is in the programs
        run: test -s "$(sed -n 's/^MERMAID_DIR:PATH=//p' build/CMakeCache.txt)/mermaid.min.js"
      - name: Test
        run: ./dev test
      - name: Pack
        run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages
          if-no-files-found: error
          compression-level: 0

  # This makes roots of its own, which a container may not.
  use:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - name: Install what makes and enters a root
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends mmdebstrap bubblewrap
      # Ubuntu's copy of Debian's keys is older than Debian 13.
      - name: Take Debian's keys from its image
        run: docker run --rm debian:13 sh -c 'cat /usr/share/keyrings/debian-archive-keyring.gpg' > debian.gpg
      # Debian allows them, and Chromium's sandbox needs them.
      - name: Allow user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Use the archives and the packages in clean roots
        run: sudo python3 -B tests/packaging/clean_roots packages "$RUNNER_TEMP/roots" --keyring debian.gpg
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshots and logs
          path: ${{ runner.temp }}/roots/results

  draft:
    needs: use
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --draft --verify-tag --generate-notes
