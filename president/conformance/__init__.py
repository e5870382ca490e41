"""The conformance kit: tests another implementation of President through a small adapter."""
