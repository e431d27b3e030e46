"""Schema -> grammar -> byte matcher -> the tokens that a model may write next."""
