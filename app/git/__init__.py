"""The only code that runs git. Reading takes no lock and changes nothing; `write` is the one write path."""
