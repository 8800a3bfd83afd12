"""The dialogs that write files, and copying a frame."""
