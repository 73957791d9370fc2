goal(wolf,100).
goal(sheep,0).
