cards:
  epee:
    type: spell
    # Slip: saved as Windows-1252
    name: Épée
