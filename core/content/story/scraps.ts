// The story, in its writer's own words. She leaves the full stop off the end of everything, until the true ending.
import { Table } from "../table.ts";

export type ScrapSource =
  | { readonly by: "first-run" | "undercroft" }
  /** The nth scrap taken from an event or a secret room, from 1. */
  | { readonly by: "finding"; readonly nth: number }
  | { readonly by: "slaying"; readonly boss: string }
  | { readonly by: "winning"; readonly hero: string };

export interface Scrap {
  readonly id: string;
  readonly title: string;
  readonly source: ScrapSource;
  readonly text: string;
}

/** How many the true ending asks for. Every scrap that is found by `finding` must be among them. */
export const SCRAPS_FOR_TRUE_ENDING = 16;

// biome-ignore format: a scrap's heading on one line, and its text on the next
export const SCRAPS = new Table<Scrap>("scrap", [
  { id: "eleven-steps", title: "Eleven Steps", source: { by: "first-run" },
    text: "The cellar under our house has eleven steps and holds turnips. I have given it five floors. I have given you a sword, which you never had, and put everything I could think of between you and the bottom, so that it will take you a long time. Go slowly. Look at the walls. If one is cracked, it is because I wanted you to hit it" },
  { id: "register", title: "The Register", source: { by: "finding", nth: 1 },
    text: "I keep the parish register. It is not hard. Everyone in the churchyard gets the same two words, then the name, the date and a full stop. I have done ninety-four. On the ninth of January I ruled a line for yours and wrote the first word, and then I noticed that the pen needed mending" },
  { id: "thin-places", title: "Thin Places", source: { by: "finding", nth: 2 },
    text: "Where I rub something out too often, the wall cracks. Once, somewhere in the first three floors, I went right through the paper and had to draw a hatch over the hole. It is there every time. Do not go down. That is where I keep the first word, and I have not made it look like anything" },
  { id: "inventory", title: "Inventory", source: { by: "finding", nth: 3 },
    text: "Found on the millpond, forty paces out: your hat. One mitten, mine. Found on the far bank: the ewe, alive, eating. That is the whole list. The second word says where a person is, and that he is keeping still, and I do not put down what I have not seen" },
  { id: "the-space", title: "The Space", source: { by: "finding", nth: 4 },
    text: "After the first word there was a space. I could not stand the look of it, so I put “is a stair”. Then the space was after that. I put a door, and a torch, and a skeleton to hold the torch. It is six hundred pages now, and I have had to send to town for ink. The space is the same size" },
  { id: "the-rule", title: "The Rule", source: { by: "finding", nth: 5 },
    text: "You hid in the cellar with a saucepan on your head, and I had to find you. The rule was that when I gave up, I called down the steps and you had to answer. One word, as at school. Until then you could stay down there as long as you liked. I was very good at not giving up" },
  { id: "practice", title: "Practice", source: { by: "finding", nth: 6 },
    text: "You will have noticed that you die. I am sorry. It is the only way I have found to get you back to the top. The first time I wrote it, I was sick in the coal scuttle. Now I can do it while eating an egg. I think I may be practising" },

  { id: "white-king", title: "The White King", source: { by: "slaying", boss: "bone-king" },
    text: "He is out of Father's chess set, which was bone. You snapped his cross off and we blamed the cat. I stood him on the desk the first night because I needed somebody for you to beat, and you had beaten him before. It took you a page and a half. I had hoped for longer" },
  { id: "sexton", title: "The Sexton", source: { by: "slaying", boss: "gravedigger" },
    text: "He comes at six with his hat off. He says that the stone is dressed and he only needs the wording, and that an empty box is no trouble, he has done it for sailors. I say tomorrow. He is a kind man with a bad chest, and I have given him a spade the size of a door and had you kill him" },
  { id: "dishes", title: "The Dishes", source: { by: "slaying", boss: "rot-mother" },
    text: "The neighbours brought seven pies, a ham and something in aspic. They are on the table where they were put. Mother goes round each morning, lifts the cloths, and says that you will be hungry. The aspic has begun to move. I did not have to invent much for the second floor" },
  { id: "bean-poles", title: "Bean Poles", source: { by: "slaying", boss: "briar-stag" },
    text: "Nobody has touched your garden. The bramble is over the bean poles, and from the landing at dusk it looks like something with antlers, kneeling. You said that you would cut it back on Saturday. I have left the billhook where you will see it" },
  { id: "drag", title: "The Drag", source: { by: "slaying", boss: "forge-tyrant" },
    text: "The smith made thirty feet of chain with five hooks on it. It was too short, so he made ten feet more. I heard every link from this desk. He would not take money. When they hauled it in there was a kettle on it, and I was so happy that I wrote the whole third floor" },
  { id: "the-breath", title: "The Breath", source: { by: "slaying", boss: "great-bellows" },
    text: "When the boy came to the door with your hat, I breathed in, to say that it was not yours. Lots of people have that hat. Since then I have talked, and sung in church, and blown out the candle every night, all with other air. That one is still in there" },
  { id: "january", title: "January", source: { by: "slaying", boss: "frost-lich" },
    text: "They said that the pond would give you up at the thaw, so I have not had one. There are swifts outside, and people going by with hay, but I am the one who writes the date in this parish. It is the two hundred and twelfth of January" },
  { id: "ten-minutes", title: "Ten Minutes", source: { by: "slaying", boss: "glass-huntress" },
    text: "From the desk I can see the lane, the gate and one corner of the pond. You said, keep an eye out, I'll be ten minutes. I have wiped that pane so often that there is a woman in it. She does not blink. You never said what to do after the ten minutes" },

  { id: "fair-copy", title: "Fair Copy", source: { by: "winning", hero: "knight" },
    text: "You were nineteen and sold seed. You were frightened of geese. I have left all that out and kept one true thing, which is that you were never any use until it was nearly too late, and then you were wonderful. The ewe would say the same" },
  { id: "second-draft", title: "Second Draft", source: { by: "winning", hero: "bulwark" },
    text: "Suppose you had not run. Suppose you were a slow, heavy, sensible man, who came to the edge of the ice and stood there. I wrote him with no way of running at all. He went down the stairs at a walk and arrived at exactly the same place" },
  { id: "third-draft", title: "Third Draft", source: { by: "winning", hero: "keeper" },
    text: "Suppose you had been a girl, and kept indoors, and given the bell to ring. I rang it that night, for the men on the ice to steer by. I rang until they opened my hands. I only wanted to see it do some good" },
  { id: "fourth-draft", title: "Fourth Draft", source: { by: "winning", hero: "shepherd" },
    text: "Suppose you had not gone alone. Suppose you whistled, and everything that had ever been lost got up and came along. The ewe had two lambs. I went to look at them, meaning to hate them, and one of them ate my bootlace" },
  { id: "fifth-draft", title: "Fifth Draft", source: { by: "winning", hero: "penitent" },
    text: "Suppose it could be paid for. It was my turn to fetch the ewe. I said that I had a page to finish, and you said that I always had, and took my mittens because yours were wet. I have tried the sum in blood, a little at a time. It does not come out" },
  { id: "last-draft", title: "Last Draft", source: { by: "winning", hero: "twin" },
    text: "You were born at ten past four and I at twenty past, and you told everyone that you had gone ahead to see if it was safe. In this one there are two of us again. One goes on. One stays where she was left, doing all the same things, until something touches her" },

  { id: "full-stops", title: "Full Stops", source: { by: "undercroft" },
    text: "That is how it looks before I put the colours on. The little a, curled up in its own tail, is you. The dots on the floor are full stops: whenever I finish a page I take the last one off and drop it down there. If you carry the word from the lectern to the throne, you will bring one along on your boot" },
  { id: "one-letter-wide", title: "One Letter Wide", source: { by: "slaying", boss: "hollow-sovereign" },
    text: "Take off the crown and the cloak, which I added, and it is one letter wide. It stands just after whatever I wrote last. When I write, it steps back politely. When I stop, it waits, and by this candle it seems to blink. It has never threatened me. It only wants to know what comes next" },
  { id: "the-clerk", title: "The Clerk", source: { by: "slaying", boss: "archivist" },
    text: "I put myself in to stop you getting to the end. I made myself tall. I thought that you would know me by the ink on my cuff, and put your things down, and we could both stay there. You went for the knees. Well, that is how I wrote you, and it was good to see you looking so strong" },
]);
