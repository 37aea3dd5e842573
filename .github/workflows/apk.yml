name: Build the Android app

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Flet's builder
        run: python -m pip install --constraint constraints.txt "flet[cli]"
      # Android updates an app in place, keeping its games, only if both builds have the same key.
      - name: Use the signing key, if the repository has one
        env:
          KEY_STORE: ${{ secrets.ANDROID_KEY_STORE }}
        run: |
          if [ -n "$KEY_STORE" ]; then
            base64 --decode <<< "$KEY_STORE" > "$RUNNER_TEMP/biriba.jks"
            echo "FLET_ANDROID_SIGNING_KEY_STORE=$RUNNER_TEMP/biriba.jks" >> "$GITHUB_ENV"
          fi
      - name: Build
        env:
          FLET_ANDROID_SIGNING_KEY_ALIAS: biriba
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: flet build apk --yes --no-rich-output --build-number "$GITHUB_RUN_NUMBER"
      - uses: actions/upload-artifact@v7
        with:
          name: biriba-apk
          path: build/apk/*.apk
          if-no-files-found: error
