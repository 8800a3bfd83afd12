"""Plan each kind of export, for the command line and the dialogs alike.

Qt and the writers are imported only once a plan is previewed or run, so a refusal is quick.
"""
