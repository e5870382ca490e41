// What the reading pages do besides being read. They all work without it.
