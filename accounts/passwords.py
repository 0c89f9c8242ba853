from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id parameters. With Django's 100 MB a hash, a class logging in together would need gigabytes."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
