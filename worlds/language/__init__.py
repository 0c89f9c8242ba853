"""The action language and the teaching dialogue that every domain shares."""
