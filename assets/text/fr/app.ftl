## The screens before a game opens

app-welcome_title = Votre zoo vous attend !
app-welcome_text = Quelques lapins, un snack et une file à l’entrée. Qui dirige tout cela ?
app-welcome_name = Votre nom
app-welcome_start = Ouvrir les portes
app-error_title = Les portes sont coincées
app-error_retry = Réessayer
app-error_reset = Créer un nouveau zoo
app-error_file_is_kept = Si vous créez un nouveau zoo, l’ancien fichier est mis de côté, pas supprimé.
app-graphics_unavailable = Les images du jeu n’ont pas pu être chargées.

## Messages from the platform and the store

app-reminders_channel = Nouvelles du zoo
app-notifications_blocked = Pour recevoir les rappels, autorisez les notifications dans les réglages de l’appareil.
app-no_handler_app = Aucune application de cet appareil ne peut ouvrir cela.
app-export_failed = La sauvegarde n’a pas pu être écrite à cet endroit.
app-import_failed = Ce fichier n’a pas pu être lu.
app-store_unreachable = La boutique n’a pas répondu. Réessayez plus tard.
app-purchase_failed = L’achat n’a pas abouti.
app-purchase_pending = Le VIP commencera dès que votre achat sera approuvé.
app-purchases_restored = Vos achats sont à jour.
app-nothing_to_restore = Ce compte n’a aucun abonnement à restaurer.

## Accessibility labels

app-decrease = Moins
app-increase = Plus
hud-map = Plan du zoo
hud-map-objects = Lister ce qui est sur le plan
hud-recenter = Recentrer le plan
aim-next_column = Colonne suivante
aim-previous_column = Colonne précédente
aim-next_row = Ligne suivante
aim-previous_row = Ligne précédente
aim-start_here = Commencer ici
aim-position = Colonne { $column }, ligne { $row }. { $status }
