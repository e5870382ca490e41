"""The site's pages, worked out from the features, the options and the referee."""
