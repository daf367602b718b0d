"""Decisions, actions and open questions, found by rules and kept in the speakers' own words.

Small models invent owners and dates, so none comes from a model.
"""
