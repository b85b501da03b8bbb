"""Services: the only code that writes games.

A function with keyword-only arguments is a whole action, and locks its game with
`editing.edit_table`. A function that takes a `Draft` is a step inside such an action.
"""
