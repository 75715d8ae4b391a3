game:
  format: 1
  name: Arden, first draft
  extends: ../pack
