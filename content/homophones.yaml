# English words that a child cannot tell apart by ear.
[to too two, for four, there their they're, no know, one won, by buy bye, be bee, see sea,
 here hear, right write, red read, new knew, our hour, would wood, ate eight, blue blew, so sew,
 some sum, son sun, not knot, I eye, in inn, made maid, meet meat, where wear, which witch,
 way weigh, week weak, whole hole, your you're, its it's, night knight, flower flour, bear bare,
 pair pear, tail tale, road rode, through threw, do dew due, hi high, deer dear,
 mail male, sail sale, piece peace, plain plane, rain reign, wait weight, or oar]
