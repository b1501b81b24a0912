"""Reading how an agent's run ended from what it printed. It touches no file or database."""
