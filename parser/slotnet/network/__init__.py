"""Rules to nets, nets to tables, and the cache of tables."""
