"""The tabs. Each is one object, and `switching.py` lists them."""
