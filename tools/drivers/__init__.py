"""What plays the app in a browser, for the tests, the screenshots and the benchmark."""
