"""Running a Home Assistant home: the model reads what to do, and code finds the things to do it to."""
