import { useMutation } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";

import { useUser } from "@/api/session";
import { startFirstBuild } from "@/features/builds/start";
import { Button, LinkButton } from "@/ui/Button";
import { useTitle } from "@/ui/Page";
import { VoxelPicture } from "@/voxels/VoxelPicture";

import styles from "./HomePage.module.css";
import { STORY } from "./story";

export default function HomePage() {
  useTitle("Build with words");
  const [scene, setScene] = useState<(typeof STORY)[number]>(STORY[2]);

  return (
    <div className={styles.home}>
      <div className={styles.pitch}>
        <h1>
          Build with words. <span>Grow the language together.</span>
        </h1>
        <p>
          Type what you want and watch it appear. If Naturalize does not know a phrase, teach it once, and everyone can
          say it.
        </p>
        <Invitation />
      </div>
      <figure className={styles.scene}>
        <VoxelPicture world={scene} label={scene.picture} width={560} height={380} />
        <figcaption>
          <span className="muted small">{scene.speaker}</span>
          <code key={scene.words}>{scene.words}</code>
        </figcaption>
      </figure>
      <ol className={styles.story}>
        {STORY.map((step, index) => (
          <li key={step.title}>
            <button aria-pressed={step === scene} onClick={() => setScene(step)} onPointerEnter={() => setScene(step)}>
              <strong>
                <span aria-hidden>{index + 1}</span> {step.title}
              </strong>
              {step.text}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Invitation() {
  const user = useUser();
  const navigate = useNavigate();
  const tutorial = useMutation({ mutationFn: startFirstBuild, onSuccess: (path) => navigate(path) });
  return (
    <div className={styles.invitation}>
      <LinkButton variant="primary" to={user ? "/builds" : "/signup"}>
        {user ? "Go to my builds" : "Start building"} <ArrowRight aria-hidden />
      </LinkButton>
      {user ? (
        <Button onClick={() => tutorial.mutate()}>Take the tutorial</Button>
      ) : (
        <span className="muted small">All it takes is a name and a password.</span>
      )}
    </div>
  );
}
