"""Why a trick shot was missed, and which ideas its answer holds.

Each finding is data first, so that tests can check it, and its sentence is made from that.
"""
