taskv3_workflow: 1
title: What a customer owes
parameters:
  email: ada@example.test
  customer: Birch Books
secrets: [password]
blocks:
- label: sign_in
  type: navigation
  url: /login
  goal: Sign in as {{ email }} with placeholder_password
- label: balance
  type: task
  url: /clients
  goal: Look up {{ customer }}
  extract: What the customer owes
  output:
    type: object
    properties:
      amount: {type: string}
    required: [amount]
