"""Exported group chats. Each message is a caption, and who sent it is never kept."""
