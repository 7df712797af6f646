"""The German study: how far one small decision tree goes."""
