"""The views and the widgets that know no subject."""
