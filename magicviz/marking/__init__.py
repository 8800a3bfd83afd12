"""Hold someone's square against the methods: which builds it, or where it first goes wrong."""
