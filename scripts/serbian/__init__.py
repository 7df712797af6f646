"""The Serbian study: three production networks, their training and the analyses."""
