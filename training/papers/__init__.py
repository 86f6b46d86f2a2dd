"""The networks of the papers that Restitch is compared with."""
