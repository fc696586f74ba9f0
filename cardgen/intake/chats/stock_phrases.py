"""What Android's WhatsApp says in a sender's name with nothing but the words to show it, in its commoner languages."""

import re

_MESSAGE = (
    "nachricht|mensaje|mensagem|messaggio|bericht|wiadomość|meddelande|melding|besked|viesti|zpráv|správ|üzenet|mesaj"
    "|missatge|poruk|pesan|mesej|tin nhắn|сообщени|повідомлення|съобщени|μήνυμα|הודעה|رسالة|پیام|मैसेज|संदेश|ข้อความ"
    "|メッセージ|메시지|消息|訊息|信息|ce message"
)
_DELETED = (
    "gelöscht|elimin|borr|apag|supprim|cancell|verwijderd|usuni|rader|borttag|slettet|poist|smaz|odstran|vymaz|töröl"
    "|șters|sil(?:in)?di|suprim|izbris|hapus|padam|xóa|удал|видал|изтри|διαγρ|διέγρ|מחק|حذف|डिलीट|हटा|मिटा|ลบ|削除|삭제"
    "|删除|刪除"
)
_DELETED_IN_ENGLISH = re.compile(r"(?:this message was deleted|you deleted this message)(?: (?:as|by) admin.*)?\.?")
_EDITED = re.compile(
    "edit|édit|bearbeit|modifi|bewerkt|edytow|redig|muokat|uprav|szerkeszt|düzenl|sunting|sửa|измен|редакт|змінен|редаг"
    "|επεξεργ|ערכ|تعديل|ویرایش|एडिट|แก้ไข|編集|수정|편집|编辑|編輯"
)
_END_TO_END = "(?:end-to-end|ende-zu-ende|de bout en bout|de extremo a extremo|de ponta a ponta|сквозн)"
_NOTICE = re.compile(
    r"missed (?:group )?(?:voice|video) call|live location shared|waiting for this message.*|you received a view once.*"
    r"|verpasster (?:sprach|video)anruf|(?:video)?llamada (?:de voz )?perdida|appel (?:vocal|vidéo) manqué"
    r"|(?:chamada|ligação) de (?:voz|vídeo) perdida|(?:video)?chiamata (?:vocale )?persa"
    rf"|.{{0,40}}{_END_TO_END}(?s:.{{60,}})|.{{40,}}{_END_TO_END}(?s:.{{30,}})"
    r"|your security code with .* changed.*|.*\btap to (?:learn more|change|see all|view)\.?"
    r"|.* created (?:this group|group [\"“].*)"
    r"|(?:image|video|audio|sticker|gif|document|contact card) omitted"
)
_MOST_WORDS = 6


def says_deleted(text: str) -> bool:
    """Whether a message only says that one was deleted."""
    text = text.casefold()
    if len(text.split()) > _MOST_WORDS + 3 or len(text) > 70:
        return False
    if _DELETED_IN_ENGLISH.fullmatch(text):
        return True
    return len(text.split()) <= _MOST_WORDS and bool(re.search(_MESSAGE, text) and re.search(_DELETED, text))


def says_edited(text: str) -> bool:
    """Whether words in angles are the app's mark of an edit. That is a sentence, as `<insert name>` is not."""
    is_sentence = text[0].isupper() and len(text.split()) >= 3 and not text.isupper()
    return bool(_EDITED.search(text.casefold())) or is_sentence


def is_stock_notice(text: str) -> bool:
    return bool(_NOTICE.fullmatch(text.casefold()))
