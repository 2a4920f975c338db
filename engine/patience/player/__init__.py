"""Fair play, from seen cards alone."""
