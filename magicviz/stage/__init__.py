"""The Qt model, and the one scene that draws both the window and the exported files."""
