next_crop(A,B) :- true_crop(A,B), channel(f5,_,A), next_gate(f3,left).
next_crop(A,B) :- true_crop(A,B), channel(f5,_,A), next_gate(f1,left).
next_crop(A,B) :- true_crop(A,B), channel(f4,_,A), next_gate(f3,right), next_gate(f1,right).
next_crop(A,B) :- true_crop(A,B), channel(f4,_,A), next_gate(f2,left), next_gate(f1,left).
next_crop(A,B) :- true_crop(A,B), channel(f2,_,A), next_gate(f1,right).
next_crop(A,B) :- true_crop(A,B), channel(C,D,A), not next_gate(C,D).
next_crop(A,B) :- true_crop(A,C), channel(f5,D,A), grows(C,B), next_gate(f5,D), next_gate(f3,right), next_gate(f1,right).
next_crop(A,B) :- true_crop(A,C), channel(f4,D,A), grows(C,B), next_gate(f4,D), next_gate(f3,left), next_gate(f1,right).
next_crop(A,B) :- true_crop(A,C), channel(f4,D,A), grows(C,B), next_gate(f4,D), next_gate(f2,right), next_gate(f1,left).
next_crop(barley,A) :- true_crop(barley,B), grows(B,A), next_gate(f2,left), next_gate(f1,left).
next_day(A) :- true_day(B), tick(B,A).
next_gate(A,B) :- type_gate_2(B), does_turn(_,A), not true_gate(A,B).
next_gate(A,B) :- true_gate(A,B), not does_turn(_,A).
