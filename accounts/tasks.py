from celery import shared_task
from django.core.mail import send_mail


@shared_task(autoretry_for=(OSError,), retry_backoff=10, max_retries=5)
def send_email(address: str, subject: str, text: str) -> None:
    send_mail(subject, text, None, [address])
