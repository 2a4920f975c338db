"""What the page's scripts say by themselves. The build puts every phrase here into each page, by its name."""
