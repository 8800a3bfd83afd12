"""What any program needs: messages, refusals, files and the system. No Qt."""
