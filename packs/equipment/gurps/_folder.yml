name: GURPS
