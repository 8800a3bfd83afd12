"""Painting a board: square cells or hexagons, with digits or as a heat map."""
