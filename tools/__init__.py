"""Development tools: the site build, the benchmark, the screenshots and the trials."""
