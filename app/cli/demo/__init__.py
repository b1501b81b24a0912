"""A sample repository: a small invoicing service, whose tasks have one fault of each class."""
