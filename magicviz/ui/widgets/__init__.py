"""Controls, dialogs and styling that the window's parts share."""
