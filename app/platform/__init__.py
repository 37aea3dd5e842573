"""Every workaround for Flet, each with its reason, and what differs on the web, a desktop and Android."""
