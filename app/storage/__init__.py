"""The TinyDB repository, over three jobs: the `format`, the `backends` and the `backup`."""
