legal(A,B) :- type_agent(A), type_action(B).
legal_pack(A,B) :- type_agent(A), type_item(B), not true_packed(glasses), not true_packed(eggs), not true_packed(B).
legal_pack(A,B) :- type_agent(A), type_item(B), not true_packed(B), not heavy(B).
