"""What is shown at each position of a timeline: boards, marks and words. No Qt."""
